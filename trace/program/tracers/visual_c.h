/* For teaching code written in Visual Studio, which asks for these in place of the usual functions. */
#pragma once
#include <stdio.h>
#define scanf_s scanf
#define printf_s printf
