/* Both grids are declared far larger than the land, and together too large to be recorded whole. */
int land[101][101] = {{1, 1, 0}, {0, 1, 1}};
int seen[101][101];

void visit(int r, int c) {
    if (r > 1 || c > 2 || !land[r][c] || seen[r][c]) return;
    seen[r][c] = 1;
    visit(r + 1, c);
    visit(r, c + 1);
}

int main(void) {
    visit(0, 0);
    return 0;
}
