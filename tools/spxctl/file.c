// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "file.h"
#include "report.h"

#define STEP	65536

bool spx_is_dash(const char *path)
{
	return !strcmp(path, "-");
}

const char *spx_file_name(const char *path)
{
	return spx_is_dash(path) ? "standard input" : path;
}

/* Under whatever name, such as /dev/stdin. A file would be opened afresh. */
static bool is_piped_stdin(const char *path)
{
	struct stat named, in;

	return !stat(path, &named) && !fstat(STDIN_FILENO, &in) &&
	       (S_ISFIFO(in.st_mode) || S_ISSOCK(in.st_mode)) &&
	       named.st_dev == in.st_dev && named.st_ino == in.st_ino;
}

int spx_file_open(const char *path)
{
	static bool stdin_taken;

	if (!spx_is_dash(path) && !is_piped_stdin(path))
		return open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
	/* A second reader would find it empty, and might sign that. */
	if (stdin_taken)
		spx_die("only one argument can be standard input: name a file for the others");
	stdin_taken = true;
	return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
}

/* Returns less than @size only at the end of the file. */
ssize_t spx_read_fully(int fd, u8 *data, size_t size)
{
	size_t done = 0;

	while (done < size) {
		ssize_t len = read(fd, data + done, size - done);

		if (!len)
			break;
		if (len > 0)
			done += len;
		else if (errno != EINTR)
			return -1;
	}
	return done;
}

int spx_write_fully(int fd, struct spx_span data)
{
	while (data.len) {
		ssize_t len = write(fd, data.data, data.len);

		if (len >= 0)
			spx_span_skip(&data, len);
		else if (errno != EINTR)
			return -1;
	}
	return 0;
}

/* How much a regular file has left, or 0. Those in /proc give 0 too, so it is only a hint. */
static u64 size_hint(int fd)
{
	off_t at = lseek(fd, 0, SEEK_CUR);
	struct stat st;

	return at >= 0 && !fstat(fd, &st) && S_ISREG(st.st_mode) && st.st_size > at ?
	       st.st_size - at : 0;
}

static int read_all(int fd, size_t limit, struct spx_bytes *out)
{
	u64 size = size_hint(fd);
	ssize_t len;

	if (size > limit)
		return -EFBIG;
	if (!spx_bytes_try_room(out, size + STEP))
		return -ENOMEM;
	do {
		if (!spx_bytes_try_room(out, STEP))
			return -ENOMEM;
		len = spx_read_fully(fd, out->data + out->len, STEP);
		if (len < 0)
			return -errno;
		out->len += len;
		if (out->len > limit)
			return -EFBIG;
	} while (len == STEP);
	return 0;
}

int spx_file_read(const char *path, size_t limit, struct spx_bytes *out)
{
	int fd = spx_file_open(path), err;

	if (fd < 0)
		return -1;
	err = read_all(fd, limit, out);
	close(fd);
	errno = -err;
	return err ? -1 : 0;
}

bool spx_is_folder(const char *path)
{
	struct stat st;

	return !spx_is_dash(path) && !stat(path, &st) && S_ISDIR(st.st_mode);
}
