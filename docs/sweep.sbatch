#!/bin/sh
# Submit with: sbatch docs/sweep.sbatch PAIRS
#SBATCH --array=1-8
#SBATCH --cpus-per-task=1
#SBATCH --mem=200M

exec ellipse-lab run --pairs "$1" --threads "$SLURM_CPUS_PER_TASK" \
    --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" --out "shards/$SLURM_ARRAY_TASK_ID"
