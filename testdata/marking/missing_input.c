#include <stdio.h>

void move(int n, char from, char to, char via) {
    if (n == 0) return;
    move(n - 1, from, via, to);
    printf("%c to %c\n", from, to);
    move(n - 1, via, to, from);
}

int main(void) {
    int discs = -1;
    freopen("input.txt", "r", stdin);
    scanf("%d", &discs);
    move(discs, 'A', 'C', 'B');
    return 0;
}
