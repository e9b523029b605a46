#include <stdio.h>

#include "solver.h"

void carry(int n, char from, char to, char via) {
    if (n == 0) return;
    carry(n - 1, from, via, to);
    printf("%c -> %c\n", from, to);
    carry(n - 1, via, to, from);
}
