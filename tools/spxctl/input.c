// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <fcntl.h>
#include <linux/kernel.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "file.h"
#include "input.h"
#include "progress.h"
#include "report.h"

#define CHUNK_SIZE	(256 * 1024)

static size_t next_chunk(struct spx_input *in)
{
	ssize_t len = in->ended ? 0 : spx_read_fully(in->fd, in->chunk.data, CHUNK_SIZE);

	if (len < 0)
		spx_die("cannot read %s: %m", in->name);
	in->ended = len < CHUNK_SIZE;
	spx_progress_add(len);
	return len;
}

static ssize_t input_read(struct spx_reader *reader, u64 offset, const u8 **data)
{
	struct spx_input *in = container_of(reader, struct spx_input, reader);

	if (!offset && in->passes++ && lseek(in->fd, in->start, SEEK_SET) != in->start)
		spx_die("cannot read %s twice: copy it to a file, or use --cms", in->name);
	if (!offset)
		in->ended = false;
	*data = in->chunk.data;
	return next_chunk(in);
}

/* Returns whether the file can seek. */
static bool measure(struct spx_input *in)
{
	struct stat st;
	off_t end;

	if (fstat(in->fd, &st) || !(S_ISREG(st.st_mode) || S_ISBLK(st.st_mode)))
		return false;
	in->start = lseek(in->fd, 0, SEEK_CUR);
	if (in->start < 0)
		return false;
	end = S_ISBLK(st.st_mode) ? lseek(in->fd, 0, SEEK_END) : st.st_size;
	in->size = end > in->start ? end - in->start : 0;
	if (lseek(in->fd, in->start, SEEK_SET) != in->start)
		spx_die("cannot read %s: %m", in->name);
	return true;
}

void spx_input_take(struct spx_input *in, int fd, const char *name)
{
	*in = (struct spx_input){ .reader.read = input_read, .name = name, .fd = fd };
	if (fd < 0)
		spx_die("cannot read %s: %m", name);
	spx_bytes_room(&in->chunk, CHUNK_SIZE);
	measure(in);
}

void spx_input_open(struct spx_input *in, const char *path)
{
	spx_input_take(in, spx_file_open(path), spx_file_name(path));
}

/* /tmp is often in memory, so it comes last. */
static const char *spool_folder(void)
{
	const char *folder = getenv("TMPDIR");

	if (folder && *folder)
		return folder;
	return access("/var/tmp", W_OK) ? "/tmp" : "/var/tmp";
}

static int open_spool(void)
{
	char path[PATH_MAX];
	int fd;

	snprintf(path, sizeof(path), "%s/spxctl-XXXXXX", spool_folder());
	fd = mkostemp(path, O_CLOEXEC);
	if (fd >= 0)
		unlink(path);
	return fd;
}

void spx_input_make_seekable(struct spx_input *in)
{
	size_t len;
	int copy;

	if (measure(in))
		return;

	len = next_chunk(in);
	copy = in->ended ? memfd_create("spxctl", MFD_CLOEXEC) : open_spool();
	spx_progress_begin("reading", 0);
	for (; len || copy < 0; len = next_chunk(in))
		if (copy < 0 || spx_write_fully(copy, (struct spx_span){ in->chunk.data, len }))
			spx_die("%s cannot be read twice, nor copied to %s (%m): set TMPDIR",
				in->name, spool_folder());
	spx_progress_end();

	close(in->fd);
	in->fd = copy;
	if (lseek(copy, 0, SEEK_SET) || !measure(in))
		spx_die("cannot read the copy of %s: %m", in->name);
}

void spx_input_close(struct spx_input *in)
{
	close(in->fd);
	spx_bytes_free(&in->chunk);
}
