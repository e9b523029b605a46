/* Reports the calls of a rewritten C or C++ program, in the form that stream.go describes. It compiles as either. */
#define HANOI_RUNTIME
#include "tracer.h"
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LETTERS = 200 };

int hanoi_line;
int (*hanoi_input_ended)(void);
static char event[1 << 15];
static size_t used;
static int depth, announced, starved;

static void add(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(event + used, sizeof event - 1 - used, format, values);
    va_end(values);
    if (length > 0 && used + length < sizeof event - 1) used += length;
}

static void begin(char kind) {
    used = 0;
    add("%c\1%c", 0, kind);
}

void hanoi_send(void) {
    event[used++] = '\2';
    fwrite(event, 1, used, stdout);
    used = 0;
}

static void note_input(void) {
    if (starved || !(feof(stdin) || (hanoi_input_ended && hanoi_input_ended()))) return;
    starved = 1;
    begin('I');
    hanoi_send();
}

static void on_signal(int number) {
    begin('L');
    add("%d", hanoi_line);
    hanoi_send();
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor(101))) static void start(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    signal(SIGSEGV, on_signal);
    signal(SIGFPE, on_signal);
    signal(SIGABRT, on_signal);
    atexit(note_input);
}

int hanoi_enter(int function) {
    int caller_line = hanoi_line;
    note_input();
    if (depth++ >= HANOI_DEEPEST) {
        begin('E');
        add("runaway\37%d\37", caller_line);
        hanoi_send();
        _Exit(0);
    }
    begin('C');
    add("%d\37%d", function, caller_line);
    hanoi_line = function;
    announced = 0;
    return caller_line;
}

/* Kind 0 is a return without a result, unless the call has said how it ends. */
void hanoi_outcome(char kind) {
    if (!kind && used) return;
    begin(kind ? kind : 'R');
    add(kind ? "%d" : "%d\37", hanoi_line);
}

void hanoi_leave(int *caller_line) {
    hanoi_outcome(0);
    hanoi_send();
    hanoi_line = *caller_line;
    depth--;
}

void hanoi_prints(int line) {
    hanoi_line = line;
    if (announced == line) return;
    announced = line;
    begin('L');
    add("%d", line);
    hanoi_send();
}

void hanoi_field(const void *identity) { identity ? add("\37%p|", identity) : add("\37|"); }
void hanoi_put_signed(int unused, long long x) { (void)unused, add("%lld", x); }
void hanoi_put_unsigned(int unused, unsigned long long x) { (void)unused, add("%llu", x); }
void hanoi_put_real(int unused, long double x) { (void)unused, add("%.10g", (double)x); }
void hanoi_put_bool(int unused, int x) { (void)unused, add(x ? "true" : "false"); }

void hanoi_text(const char *text) {
    for (int i = 0; text[i] && i < MOST_LETTERS; i++) add("%c", (unsigned char)text[i] < ' ' ? ' ' : text[i]);
}

void hanoi_quoted(const char *text, unsigned long length, char quote) {
    add("%c", quote);
    for (unsigned long i = 0; i < length && i < MOST_LETTERS; i++) {
        unsigned char c = text[i];
        if (c == '\n') add("\\n");
        else if (c < ' ' || (c > '~' && quote == '\'')) add("\\%o", c);
        else add(c == quote || c == '\\' ? "\\%c" : "%c", c);
    }
    add("%s%c", length > MOST_LETTERS ? "..." : "", quote);
}

void hanoi_put_char(int unused, int x) {
    char c = (char)x;
    (void)unused, hanoi_quoted(&c, 1, '\'');
}

/* An address goes between the bytes 3 and 4, and the reader gives it a name. */
void hanoi_put_other(int is_pointer, ...) {
    va_list values;
    va_start(values, is_pointer);
    const void *address = is_pointer ? va_arg(values, const void *) : NULL;
    va_end(values);
    address ? add("\3%p\4", address) : add(is_pointer ? "NULL" : "{...}");
}

/* What does not look like text may be a buffer that is not filled yet. */
void hanoi_put_string(int unused, const char *text) {
    size_t length = 0;
    (void)unused;
    while (text && length <= MOST_LETTERS && ((unsigned char)text[length] >= ' ' || text[length] == '\n' || text[length] == '\t')) length++;
    if (text && (length > MOST_LETTERS || !text[length])) hanoi_quoted(text, length, '"');
    else hanoi_put_other(1, text);
}
