/* Two of the pegs are ints, and one is a char. */
#include <stdio.h>

void shift(int discs, int from, int spare, char to) {
    if (discs == 0) return;
    shift(discs - 1, from, to, spare);
    printf("%d: %c to %c\n", discs, from, to);
    shift(discs - 1, spare, from, to);
}

int main(void) { shift(4, 'A', 'B', 'C'); }
