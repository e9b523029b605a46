#include <Windows.h>
#include <stdio.h>

void tower(int n, char from, char to, char spare) {
    if (n == 0) return;
    tower(n - 1, from, spare, to);
    printf_s("%c -> %c\n", from, to);
    tower(n - 1, spare, to, from);
}

int main(void) {
    int n;
    scanf_s("%d", &n);
    tower(n, 'A', 'C', 'B');
    Sleep(1000);
}
