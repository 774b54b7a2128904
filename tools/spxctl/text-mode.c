// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * SMIME_crlf_copy() writes this form, but cannot be read from piece by piece, and
 * the file may be of any size.
 */
#include <errno.h>
#include <linux/kernel.h>
#include <string.h>
#include <unistd.h>

#include "report.h"
#include "text-mode.h"

/* OpenSSL takes a longer line in parts. */
#define LINE_SIZE	1024

/* What the option -text puts first. */
#define TEXT_HEADER	"Content-Type: text/plain\r\n\r\n"

struct text_form {
	struct spx_reader reader;
	FILE *file;
	off_t start;
	bool has_header;
	char line[LINE_SIZE + 1];
};

/* Like OpenSSL, it drops what follows a zero in a line, and ends at a line that starts with one. */
static ssize_t text_read(struct spx_reader *reader, u64 offset, const u8 **data)
{
	struct text_form *form = container_of(reader, struct text_form, reader);
	char *line = form->line;
	size_t len = 0;

	*data = (const u8 *)line;
	if (!offset && fseeko(form->file, form->start, SEEK_SET))
		return -errno;
	if (!offset && form->has_header)
		return stpcpy(line, TEXT_HEADER) - line;

	while (!len && fgets(line, LINE_SIZE, form->file) && *line) {
		bool ends = strchr(line, '\n');

		len = strcspn(line, "\n");
		while (len && line[len - 1] == '\r')
			len--;
		if (ends) {
			line[len++] = '\r';
			line[len++] = '\n';
		}
	}
	return ferror(form->file) ? -EIO : (ssize_t)len;
}

bool spx_signed_as_text(const struct spx_cms *cms, const struct spx_trust *trust,
			const struct spx_input *file)
{
	struct text_form form = { .reader.read = text_read, .start = file->start };
	struct spx_result unused = {};
	bool found;

	form.file = fdopen(dup(file->fd), "r");
	if (!form.file)
		spx_die("cannot read %s: %m", file->name);
	found = spx_cms_verify(cms, trust, &form.reader, &unused) == SPX_VALID;
	form.has_header = true;
	found = found || spx_cms_verify(cms, trust, &form.reader, &unused) == SPX_VALID;
	fclose(form.file);
	return found;
}
