"""Run with: ellipse-lab verify --form quartic -- python3 numpy_roots.py"""

import sys

import numpy as np

for line in sys.stdin:
    roots = np.roots([float(word) for word in line.split()])
    print(*(float(root.real) for root in roots if root.imag == 0))
