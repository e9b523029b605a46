#include <stdio.h>
#include <windows.h>

void move(int n, char from, char to, char via) {
    if (n == 0) return;
    move(n - 1, from, via, to);
    printf("%c to %c\n", from, to);
    Sleep(500);
    move(n - 1, via, to, from);
}

int main(void) {
    char answer = 'n';
    int discs = 0;
    printf("Begin? ");
    while (scanf(" %c", &answer) == 1 && answer == 'y') {
        scanf("%d", &discs);
        move(discs, 'A', 'C', 'B');
        printf("Again? ");
    }
    return 0;
}
