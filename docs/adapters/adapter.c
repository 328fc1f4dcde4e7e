/* Run with: cc -O2 adapter.c -lm -o adapter && ellipse-lab verify -- ./adapter */
#include <math.h>
#include <stdio.h>

typedef struct { double x, y, a, b, theta; } Ellipse;

static double square(double value) { return value * value; }

static double pull(Ellipse e, double dx, double dy) {
    double c = cos(e.theta), s = sin(e.theta);
    return square(e.b * (dx * c + dy * s)) + square(e.a * (dy * c - dx * s));
}

/* Put your own test here. This one uses Perram and Wertheim's contact function. */
static int collide(Ellipse p, Ellipse q) {
    double size = fmax(fmax(p.a, p.b), fmax(q.a, q.b));
    double dx = (q.x - p.x) / size, dy = (q.y - p.y) / size;
    p.a /= size, p.b /= size, q.a /= size, q.b /= size;
    double c = cos(q.theta - p.theta), s = sin(q.theta - p.theta);
    double m = square(c * p.a * q.b) + square(c * p.b * q.a) + square(s * p.a * q.a) + square(s * p.b * q.b);
    double d1 = square(p.a * p.b), d2 = square(q.a * q.b);
    /* They are apart if d2 t^3 + B t^2 + C t + d1 is negative at its last turning point t > 0. */
    double B = d2 + m - pull(q, dx, dy), C = d1 + m - pull(p, dx, dy);
    if ((B >= 0 && C >= 0) || B * B <= 3 * d2 * C) return 1;
    double root = sqrt(B * B - 3 * d2 * C);
    double t = B < 0 ? (root - B) / (3 * d2) : -C / (root + B);
    return ((d2 * t + B) * t + C) * t + d1 >= 0;
}

int main(void) {
    Ellipse p, q;
    while (scanf("%lf %lf %lf %lf %lf %lf %lf %lf %lf %lf",
                 &p.x, &p.y, &p.a, &p.b, &p.theta, &q.x, &q.y, &q.a, &q.b, &q.theta) == 10) {
        printf("%d\n", collide(p, q));
    }
    return 0;
}
