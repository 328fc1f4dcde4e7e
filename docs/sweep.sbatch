#!/bin/sh
# Submit with: sbatch docs/sweep.sbatch PAIRS
# For another number of shards: sbatch --array=1-64 docs/sweep.sbatch PAIRS 64
#SBATCH --array=1-8
#SBATCH --cpus-per-task=1
#SBATCH --mem=200M

# Not the array's size, which is 1 when a failed task is submitted again.
shards=${2:-8}
if [ "${SLURM_ARRAY_TASK_MAX:-0}" -gt "$shards" ]; then
    echo "The array goes beyond $shards shards; give their number after PAIRS." >&2
    exit 2
fi

exec ellipse-lab run --pairs "$1" --threads "$SLURM_CPUS_PER_TASK" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "shards/$SLURM_ARRAY_TASK_ID"
