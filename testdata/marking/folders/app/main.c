#include "solver.h"

int main(void) { carry(3, 'A', 'C', 'B'); }
