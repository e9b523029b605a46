/* For teaching code written on Windows that uses no more of this header than a pause. */
#pragma once
#include <stdlib.h>
static inline void Sleep(unsigned long milliseconds) { (void)milliseconds; }
