// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "notes.h"

char *spx_notes[32];
unsigned int spx_note_count;

void spx_note(const char *format, ...)
{
	unsigned int i;
	va_list args;
	char *note;
	int len;

	va_start(args, format);
	len = vasprintf(&note, format, args);
	va_end(args);
	if (len < 0)
		return;
	for (i = 0; i < spx_note_count && strcmp(spx_notes[i], note); i++)
		;
	if (i == spx_note_count && i < ARRAY_SIZE(spx_notes))
		spx_notes[spx_note_count++] = note;
	else
		free(note);
}
