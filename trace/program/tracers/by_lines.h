/* Linked with a program that is marked. It prints line by line, as on a terminal, so a run that is stopped loses no output. */
#include <stdio.h>
__attribute__((constructor)) static void hanoi_print_by_lines(void) { setvbuf(stdout, NULL, _IOLBF, BUFSIZ); }
