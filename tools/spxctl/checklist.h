/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* verify --check: a list from sha256sum or sha512sum, and the files in it. */
#ifndef _SPXCTL_CHECKLIST_H
#define _SPXCTL_CHECKLIST_H

#include "input.h"
#include "result.h"

/* Reads the list once, into @list. @in reads a copy of those bytes, which nobody can change. */
void spx_checklist_open(struct spx_bytes *list, struct spx_input *in, const char *path);

/* Adds the path of each line to @paths, or ends the program. Messages call the list @name. */
void spx_checklist_parse(struct spx_list *paths, struct spx_span list, const char *name);

/* Checks every file, and sets the status in @result to the gravest. */
void spx_checklist_check(const struct spx_args *args, struct spx_span list, const char *name,
			 struct spx_result *result);

#endif
