#include <stdio.h>
#include <stdlib.h>

void carry(int n, char from, char to, char via) {
    if (n == 0) return;
    carry(n - 1, from, via, to);
    printf("%c -> %c\n", from, to);
    carry(n - 1, via, to, from);
}

int main(void) {
    char choice = ' ';
    int n;
    while (choice != 'q') {
        system("cls");
        printf("[r] rules\n[s] solve\n[q] quit\n");
        scanf(" %c", &choice);
        if (choice == 's') {
            printf("Discs? ");
            scanf("%d", &n);
            carry(n, 'A', 'C', 'B');
            choice = ' ';
        }
    }
}
