#include <stdio.h>

int above[7] = {-1, -1, -1, -1, -1, -1, -1};

int leader(int x)
{
    if (above[x] == -1) return x;
    return above[x] = leader(above[x]);
}

int main(void)
{
    above[1] = 0;
    printf("%d\n", leader(1));
    above[6] = 1;
    printf("%d\n", leader(6));
    return 0;
}
