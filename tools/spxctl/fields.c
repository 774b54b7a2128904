// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <openssl/asn1.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "fields.h"
#include "progress.h"
#include "report.h"

#define MAX_DEPTH	8

bool spx_as_json;

/* The groups that are open. The first stands for the whole output. */
static struct group {
	char closer;
	bool is_empty;
	int indent;
} groups[MAX_DEPTH] = { { .is_empty = true } }, *group = groups;

static struct spx_bytes json;

/* Only ASCII is written, so that no text can steer a terminal. A byte that is no UTF-8 is \xNN. */
static void put_string(const char *text)
{
	unsigned long c;
	int len;

	spx_bytes_add_text(&json, "\"");
	for (; *text; text += len) {
		len = UTF8_getc((const u8 *)text, strnlen(text, 4), &c);
		if (len <= 0 || c > 0x10ffff || (c >= 0xd800 && c <= 0xdfff)) {
			spx_bytes_printf(&json, "\\\\x%02x", (u8)*text);
			len = 1;
		} else if (c > 0xffff) {
			spx_bytes_printf(&json, "\\u%04lx\\u%04lx", 0xd7c0 + (c >> 10),
					 0xdc00 + (c & 0x3ff));
		} else if (c < ' ' || c > '~') {
			spx_bytes_printf(&json, "\\u%04lx", c);
		} else {
			spx_bytes_printf(&json, "%s%c", strchr("\"\\", c) ? "\\" : "", (int)c);
		}
	}
	spx_bytes_add_text(&json, "\"");
}

static void put_name(const char *name)
{
	size_t at;

	spx_bytes_add_text(&json, group->is_empty ? "" : ", ");
	group->is_empty = false;
	if (!name)
		return;
	at = json.len;
	put_string(name);
	for (; at < json.len; at++)
		if (json.data[at] == ' ')
			json.data[at] = '_';
	spx_bytes_add_text(&json, ": ");
}

void spx_group(const char *name, char bracket, const char *title)
{
	if (spx_as_json) {
		put_name(name);
		spx_bytes_add(&json, &bracket, 1);
	} else if (title) {
		spx_say("%*s%s", *title ? group->indent : 0, "", title);
	}
	group[1] = (struct group){ bracket == '{' ? '}' : ']', true, group->indent };
	group++;
	if (bracket == '{' && (name || (title && *title)))
		group->indent += 2;
}

void spx_group_end(void)
{
	if (spx_as_json)
		spx_bytes_add(&json, &group->closer, 1);
	if (--group != groups || !spx_as_json)
		return;
	spx_progress_end();
	puts(spx_bytes_text(&json));
	spx_bytes_free(&json);
	group->is_empty = true;
}

static void put_field(const char *name, const char *value, bool is_string)
{
	if (!spx_as_json)
		return spx_say("%*s%s%s%s", group->indent, "", name ?: "", name ? ": " : "", value);
	put_name(name);
	if (is_string)
		put_string(value);
	else
		spx_bytes_add_text(&json, value);
}

void spx_field(const char *name, const char *format, ...)
{
	char value[8192];
	va_list args;

	va_start(args, format);
	vsnprintf(value, sizeof(value), format, args);
	va_end(args);
	put_field(name, value, true);
}

void spx_field_number(const char *name, long long number)
{
	char value[24];

	snprintf(value, sizeof(value), "%lld", number);
	put_field(name, value, false);
}

void spx_field_flag(const char *name, bool flag)
{
	put_field(name, flag ? "true" : "false", false);
}

void spx_field_text(const char *name, struct spx_bytes *text)
{
	put_field(name, spx_bytes_text(text), true);
	spx_bytes_free(text);
}
