struct rod {
    int discs[8];
    int top;
};

void solve(int n, struct rod *start, struct rod *goal, struct rod *spare) {
    if (n == 0) return;
    solve(n - 1, start, spare, goal);
    goal->discs[++goal->top] = start->discs[start->top--];
    solve(n - 1, spare, goal, start);
}

int main(void) {
    struct rod left = {{3, 2, 1}, 2}, middle = {{0}, -1}, right = {{0}, -1};
    solve(3, &left, &right, &middle);
    return 0;
}
