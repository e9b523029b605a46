/* A part of tracer.c: sends events in the form that wire.go describes. */
#pragma once
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#endif

static FILE *channel; /* the pipe of standard output, which the program may close or replace */
static char text[1 << 20]; /* the events that are being written; one may begin before another is posted */
static size_t used;        /* bytes of it */

static void open_channel(void) {
    static char buffer[1 << 16];
#ifdef _WIN32
    channel = fdopen(_dup(1), "wb");
#else
    channel = fdopen(fcntl(1, F_DUPFD, 3), "wb");
#endif
    setvbuf(channel, buffer, _IOFBF, sizeof buffer);
    setvbuf(stdout, NULL, _IONBF, 0);
}

__attribute__((format(printf, 1, 2))) static void add(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text + used, sizeof text - used, format, values);
    va_end(values);
    if (length > 0 && used + (size_t)length < sizeof text) used += (size_t)length;
}

static void add_escaped(const char *letters, size_t length) {
    for (size_t i = 0; i < length && used < sizeof text; i++) {
        unsigned char letter = (unsigned char)letters[i];
        if (letter < ' ' || letter == '%') add("%%%02x", letter);
        else text[used++] = letters[i];
    }
}

/* Sends the text from start on as one event, and removes it from the text. */
static void post(size_t start) {
    fwrite("\0\35\1", 1, 3, channel);
    fwrite(text + start, 1, used - start, channel);
    fputc('\2', channel);
    used = start;
}

/* Posts an event only if it differs from the one whose hash is given. This is FNV-1a. */
static void post_if_new(size_t start, unsigned long long *sent) {
    unsigned long long hash = 14695981039346656037ull;
    for (size_t i = start; i < used; i++) hash = (hash ^ (unsigned char)text[i]) * 1099511628211ull;
    if (hash != *sent) post(start);
    *sent = hash;
    used = start;
}
