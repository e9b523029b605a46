/* What other compilers give a program unasked. It is tried before a student's program is said not to compile. */
#pragma once
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <algorithm>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#endif
#ifndef _WIN32
#define scanf_s scanf
#define printf_s printf
#endif
