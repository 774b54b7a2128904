/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Output that is either lines of "name: value" or, with --json, one JSON value. That is printed
 * when its outermost group ends, so a run that ends early prints none of it.
 */
#ifndef _SPXCTL_FIELDS_H
#define _SPXCTL_FIELDS_H

#include "bytes.h"

extern bool spx_as_json;

/*
 * Starts an object if @bracket is '{', or a list if it is '['. @name is NULL inside a list, and
 * outermost. In text, @title is printed unless it is NULL, and a named object is indented.
 */
void spx_group(const char *name, char bracket, const char *title);
void spx_group_end(void);

/* In JSON, the blanks in @name become underscores. Inside a list, @name is NULL. */
__printf(2, 3) void spx_field(const char *name, const char *format, ...);
void spx_field_number(const char *name, long long number);
void spx_field_flag(const char *name, bool flag);
/* Frees @text. */
void spx_field_text(const char *name, struct spx_bytes *text);

#endif
