/* Runs the vectors of `ellipse-lab vectors`: cc run_vectors.c mine.c -lm && ./a.out < vectors.csv */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Write this one. It is given a row's numbers, puts up to 8 in `said`, and returns how many: one
   number, 1 or 0 for a verdict, a relation's place in RELATIONS, the roots, or each point's x and y. */
int solve(const double *numbers, double *said);

static const char *RELATIONS[] = {"separate", "touching", "crossing", "contains",
                                  "contains-touching", "inside", "inside-touching", "coincident"};

static int is_right(const char *header, const double *said, int count, char *answer, double tolerance) {
    if (strstr(header, ",relation,"))
        return count == 1 && said[0] >= 0 && said[0] < 8 && !strcmp(RELATIONS[(int)said[0]], answer);
    int are_roots = strstr(header, ",roots,") != NULL, step = strstr(header, ",points,") ? 2 : 1;
    int wanted = 0;
    for (; *answer && wanted < count; wanted += step) {
        double x = strtod(answer, &answer), y = step == 2 ? strtod(answer, &answer) : 0;
        int is_found = 0;
        for (int i = 0; i + step <= count; i += step)
            is_found |= hypot(said[i] - x, step == 2 ? said[i + 1] - y : 0) <= tolerance * (are_roots ? fabs(x) : 1);
        if (!is_found) return 0;
    }
    return wanted == count && !*answer;
}

int main(void) {
    char header[1024], line[1024];
    int rows = 0, failed = 0;
    if (!fgets(header, sizeof header, stdin)) return 1;
    while (fgets(line, sizeof line, stdin)) {
        char *cells[16] = {line};
        int last = 0;
        for (char *comma; last < 15 && (comma = strchr(cells[last], ',')); cells[++last] = comma + 1) *comma = 0;
        if (last == 0 && line[strspn(line, "\r\n")] == 0) continue;
        double numbers[16] = {0}, said[8] = {0};
        for (int i = 1; i < last - 1; i++) numbers[i - 1] = strtod(cells[i], NULL);
        rows++;
        if (last >= 7 && is_right(header, said, solve(numbers, said), cells[last - 1], strtod(cells[last], NULL))) continue;
        failed++;
        printf("%s: it did not say [%s]\n", cells[0], cells[last ? last - 1 : 0]);
    }
    printf("%d of %d vectors failed\n", failed, rows);
    return failed || !rows;
}
