#include <stdio.h>

int board[4][3] = {{1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}};

void lift(int from, int to) {
    int top = 0, place = 3;
    while (board[top][from] == 0) top++;
    while (board[place][to] != 0) place--;
    board[place][to] = board[top][from];
    board[top][from] = 0;
}

void carry(int n, int from, int to) {
    if (n == 0) return;
    carry(n - 1, from, 3 - from - to);
    lift(from, to);
    carry(n - 1, 3 - from - to, to);
}

int main(void) {
    carry(4, 0, 2);
    puts("done");
}
