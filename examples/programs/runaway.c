#include <stdio.h>

/* An odd n steps over the base case. */
int halves(int n) {
    if (n == 0)
        return 0;
    return 1 + halves(n - 2);
}

int main(void) {
    printf("%d\n", halves(5));
    return 0;
}
