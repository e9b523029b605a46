/* For teaching code written for DOS, on systems that lack this header. */
#pragma once
static inline int getch(void) { return '\n'; }
static inline int _getch(void) { return '\n'; }
static inline void clrscr(void) {}
