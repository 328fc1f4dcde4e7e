"""Scores a detector's ellipses against labels: precision, recall and the mean IoU of the hits."""

import numpy as np

import ellipse_lab

# The labels are x, y, a, b, theta. The detections are as cv2.fitEllipse gives them.
labels = np.array([[120, 80, 40, 15, 0.52], [300, 200, 25, 25, 0], [60, 220, 30, 10, 2.0]])
detections = ellipse_lab.from_opencv(
    [
        ((121, 79.5), (29, 82), 122),
        ((298, 203), (48, 53), 10),
        ((304, 196), (40, 44), 75),
        ((200, 140), (20, 35), 0),
    ]
)
confidences = np.array([0.95, 0.9, 0.6, 0.4])

# The most confident detection chooses first, and a label is matched once.
ious = ellipse_lab.iou_matrix(detections, labels)
hits = []
for detection in np.argsort(-confidences):
    label = ious[detection].argmax()
    if ious[detection, label] >= 0.5:
        hits.append(ious[detection, label])
        ious[:, label] = 0

print(f"precision {len(hits) / len(detections):.2f}, recall {len(hits) / len(labels):.2f}")
print(f"mean IoU of the hits {np.mean(hits):.4f}")
