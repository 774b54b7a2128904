// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "file.h"
#include "keyfile.h"
#include "output.h"
#include "progress.h"
#include "report.h"

static bool same_file(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* /dev/stdout may lead to a regular file, which the shell has open. */
static bool is_stdout(const char *path)
{
	return spx_is_dash(path) || !strcmp(path, "/dev/stdout") || !strcmp(path, "/dev/fd/1");
}

static bool may_replace(unsigned int flags)
{
	return (flags & SPX_OUTPUT_FORCE) || !(flags & SPX_OUTPUT_PRIVATE);
}

/* A link is followed, so that what it names is replaced and it stays a link. */
static void resolve(const char *path, char target[PATH_MAX], char folder[PATH_MAX])
{
	char copy[PATH_MAX];

	if (!realpath(path, target) && snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
		spx_die("the output's name is too long");
	memcpy(copy, target, strlen(target) + 1);
	snprintf(folder, PATH_MAX, "%s", dirname(copy));
}

void spx_output_spare(const char *path, const char *input)
{
	struct stat out, in;

	if (is_stdout(path) || stat(path, &out) ||
	    !(S_ISREG(out.st_mode) || S_ISBLK(out.st_mode)))
		return;
	if (!(spx_is_dash(input) ? fstat(STDIN_FILENO, &in) : stat(input, &in)) &&
	    same_file(&out, &in))
		spx_die("%s is also an input: give -o another file", path);
}

void spx_output_check(const char *path, unsigned int flags)
{
	char target[PATH_MAX], folder[PATH_MAX];
	struct stat st;

	if (is_stdout(path)) {
		if ((flags & SPX_OUTPUT_BINARY) && isatty(STDOUT_FILENO))
			spx_die("the output is binary, and this is a terminal: pass -o FILE");
		return;
	}
	if (!stat(path, &st) && !S_ISREG(st.st_mode)) {
		if (S_ISDIR(st.st_mode))
			spx_die("%s is a folder: give -o a file", path);
		return;
	}
	if (!may_replace(flags) && !lstat(path, &st))
		spx_die("%s exists: choose another name, or pass --force to replace it", path);
	if (!(flags & SPX_OUTPUT_FORCE) && spx_holds_private_key(path))
		spx_die("%s holds a private key: choose another name, or pass --force", path);
	resolve(path, target, folder);
	if (access(folder, W_OK))
		spx_die("cannot write %s, in the folder %s: %m", path, folder);
}

static int write_stream(int fd, unsigned int flags, struct spx_span data)
{
	struct stat st;

	if ((flags & SPX_OUTPUT_PRIVATE) && !fstat(fd, &st) && S_ISREG(st.st_mode) &&
	    fchmod(fd, 0600))
		return -1;
	return spx_write_fully(fd, data);
}

/* mkostemp() has made it 0600. @old is NULL for a new file. */
static int set_access(int fd, unsigned int flags, const struct stat *old)
{
	mode_t mask = umask(0), mode = old ? old->st_mode & 0777 : 0666 & ~mask;

	umask(mask);
	if (flags & SPX_OUTPUT_PRIVATE)
		return fchmod(fd, 0600);
	if (old && fchown(fd, old->st_uid, old->st_gid) && errno != EPERM && errno != EINVAL)
		return -1;
	/* FAT, as on a Pi's boot partition, has no modes to set. */
	return fchmod(fd, mode) && errno != EPERM ? -1 : 0;
}

static int put_in_place(const char *temporary, const char *target, unsigned int flags)
{
	if (may_replace(flags))
		return rename(temporary, target);
	if (!renameat2(AT_FDCWD, temporary, AT_FDCWD, target, RENAME_NOREPLACE))
		return 0;
	/* NFS has no such rename. */
	if ((errno != EINVAL && errno != ENOSYS) || link(temporary, target))
		return -1;
	return unlink(temporary);
}

/* The new name is in place whether or not the file system can do this. */
static void sync_folder(const char *folder)
{
	int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	if (fd >= 0) {
		fsync(fd);
		close(fd);
	}
}

static int replace(const char *path, unsigned int flags, const struct stat *old,
		   struct spx_span data)
{
	char target[PATH_MAX], folder[PATH_MAX], temporary[PATH_MAX + 16];
	int fd, err = 0;

	resolve(path, target, folder);
	snprintf(temporary, sizeof(temporary), "%s/.spxctl-XXXXXX", folder);
	fd = mkostemp(temporary, O_CLOEXEC);
	if (fd < 0)
		return errno;
	if (set_access(fd, flags, old) || spx_write_fully(fd, data) || fsync(fd))
		err = errno;
	if (close(fd) && !err)
		err = errno;
	if (!err && put_in_place(temporary, target, flags))
		err = errno;
	if (err)
		unlink(temporary);
	else
		sync_folder(folder);
	return err;
}

int spx_output_write(const char *path, unsigned int flags, struct spx_span data)
{
	sigset_t all, before;
	struct stat old;
	bool exists;
	int fd, err;

	spx_progress_end();
	if (is_stdout(path)) {
		if (write_stream(STDOUT_FILENO, flags, data))
			return spx_complain(SPX_TROUBLE, "cannot write to standard output: %m");
		return SPX_DONE;
	}

	exists = !stat(path, &old);
	if (exists && !S_ISREG(old.st_mode)) {
		fd = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
		if (fd < 0 || write_stream(fd, flags, data) || close(fd))
			return spx_complain(SPX_TROUBLE, "cannot write %s: %m", path);
		return SPX_DONE;
	}

	/* An interrupt waits, so that it leaves no temporary file. No other thread runs. */
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);
	err = replace(path, flags, exists ? &old : NULL, data);
	sigprocmask(SIG_SETMASK, &before, NULL);
	if (err)
		return spx_complain(SPX_TROUBLE, "cannot write %s: %s; nothing was changed", path,
				    strerror(err));
	return SPX_DONE;
}
