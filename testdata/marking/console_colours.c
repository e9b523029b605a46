#include <stdio.h>
#include <windows.h>

int main(void) {
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
    puts("A to C");
    return 0;
}
