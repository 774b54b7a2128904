// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <linux/kernel.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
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

/**
 * struct target - what a name leads to
 * @exists: whether there is such a file, and @st describes it
 * @dangles: whether the name is a symbolic link to no file
 * @st: its status
 * @path: the name to replace
 * @folder: where that is
 */
struct target {
	bool exists, dangles;
	struct stat st;
	char path[PATH_MAX], folder[PATH_MAX];
};

/* How many threads may have a temporary file, and whether a signal waits for them. */
static atomic_int writers;
static atomic_bool interrupted;

static mode_t creation_mask;

static bool same_file(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* The descriptor that @path is the usual name of, or -1. */
static int descriptor_of(const char *path)
{
	char more;
	int fd;

	if (spx_is_dash(path) || !strcmp(path, "/dev/stdout"))
		return STDOUT_FILENO;
	if (!strcmp(path, "/dev/stderr"))
		return STDERR_FILENO;
	if (sscanf(path, "/dev/fd/%9d%c", &fd, &more) != 1 &&
	    sscanf(path, "/proc/self/fd/%9d%c", &fd, &more) != 1)
		return -1;
	return fd;
}

/* The same, if it is for output. It may be a regular file's, which the shell has open. */
static int named_descriptor(const char *path)
{
	int fd = descriptor_of(path);

	return fd == STDOUT_FILENO || fd == STDERR_FILENO ||
	       (fcntl(fd, F_GETFL) & O_ACCMODE) == O_WRONLY ? fd : -1;
}

/* Whether @fd reads from the pipe @target, so that what we wrote would come back to us. */
static bool reads_from(int fd, const struct target *target)
{
	struct stat st;

	return !fstat(fd, &st) && S_ISFIFO(st.st_mode) && same_file(&st, &target->st) &&
	       (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY;
}

static bool may_replace(unsigned int flags)
{
	return (flags & SPX_OUTPUT_FORCE) || !(flags & SPX_OUTPUT_PRIVATE);
}

static bool is_special(const struct target *target)
{
	return target->exists && !S_ISREG(target->st.st_mode);
}

/* Whether the path is the file's own, and not a link's. */
static bool is_own_name(const struct target *target)
{
	struct stat named;

	return !lstat(target->path, &named) && same_file(&named, &target->st);
}

/*
 * A link is followed, so that what it names is replaced and it stays a link. But
 * realpath() reads links that the kernel would not follow, such as another user's
 * in /tmp, so it counts only if it agrees with stat().
 */
static int find_target(struct target *target, const char *path)
{
	char copy[PATH_MAX];

	target->exists = !stat(path, &target->st);
	if (!target->exists && errno != ENOENT)
		return -errno;
	target->dangles = !target->exists && !lstat(path, &target->st);
	if (snprintf(target->path, PATH_MAX, "%s", path) >= PATH_MAX)
		return -ENAMETOOLONG;
	if (target->exists && !is_special(target) && !is_own_name(target)) {
		if (!realpath(path, target->path))
			return -errno;
		if (!is_own_name(target))
			return -ESTALE;
	}
	memcpy(copy, target->path, strlen(target->path) + 1);
	snprintf(target->folder, PATH_MAX, "%s", dirname(copy));
	return 0;
}

void spx_output_spare(const char *path, const char *input)
{
	struct stat out, in;

	if (named_descriptor(path) >= 0 || stat(path, &out) ||
	    !(S_ISREG(out.st_mode) || S_ISBLK(out.st_mode)))
		return;
	if (!(spx_is_dash(input) ? fstat(STDIN_FILENO, &in) : stat(input, &in)) &&
	    same_file(&out, &in))
		spx_die("%s is also an input: give -o another file", path);
}

void spx_output_check(const char *path, unsigned int flags)
{
	int fd = named_descriptor(path), err;
	struct target target;
	struct stat st;

	if (fd >= 0) {
		if ((flags & SPX_OUTPUT_BINARY) && isatty(fd))
			spx_die("the output is binary, and this is a terminal: pass -o FILE");
		return;
	}
	err = find_target(&target, path);
	if (err)
		spx_die("cannot write %s: %s", path, strerror(-err));
	if (is_special(&target)) {
		if (S_ISDIR(target.st.st_mode))
			spx_die("%s is a folder: give -o a file", path);
		if (reads_from(STDIN_FILENO, &target) || reads_from(descriptor_of(path), &target))
			spx_die("%s is a pipe that leads to spxctl itself: give -o a file", path);
		return;
	}
	if (!may_replace(flags) && !lstat(path, &st))
		spx_die("%s exists: choose another name, or pass --force to replace it", path);
	if (!(flags & SPX_OUTPUT_FORCE) && spx_holds_private_key(path))
		spx_die("%s holds a private key: choose another name, or pass --force", path);
	if (!target.dangles && access(target.folder, W_OK))
		spx_die("cannot write %s, in the folder %s: %m", path, target.folder);
}

static int write_stream(int fd, unsigned int flags, struct spx_span data)
{
	struct stat st;

	spx_before_output(false);
	spx_progress_end();
	if ((flags & SPX_OUTPUT_PRIVATE) && !fstat(fd, &st) && S_ISREG(st.st_mode) &&
	    fchmod(fd, 0600))
		return -1;
	return spx_write_fully(fd, data);
}

/* With O_CREAT, the kernel refuses a FIFO that another user has left in /tmp. */
static int write_special(const char *path, unsigned int flags, struct spx_span data)
{
	int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOCTTY, 0600), err;

	if (fd < 0)
		return -errno;
	err = write_stream(fd, flags, data) ? -errno : 0;
	return close(fd) && !err ? -errno : err;
}

/* mkostemp() has made it 0600. */
static int set_access(int fd, unsigned int flags, const struct target *target)
{
	const struct stat *old = target->exists ? &target->st : NULL;
	mode_t mode = old ? old->st_mode & 0777 : 0666 & ~creation_mask;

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

static int replace(const struct target *target, unsigned int flags, struct spx_span data)
{
	char temporary[PATH_MAX + 16];
	int fd, err = 0;

	snprintf(temporary, sizeof(temporary), "%s/.spxctl-XXXXXX", target->folder);
	fd = mkostemp(temporary, O_CLOEXEC);
	if (fd < 0)
		return -errno;
	if (set_access(fd, flags, target) || spx_write_fully(fd, data) || fsync(fd))
		err = -errno;
	if (close(fd) && !err)
		err = -errno;
	if (!err && put_in_place(temporary, target->path, flags))
		err = -errno;
	if (err)
		unlink(temporary);
	else
		sync_folder(target->folder);
	return err;
}

/*
 * Only the kernel knows whether it would follow a link, and asking it first would be a
 * race. So it makes the file that the link names, which is then replaced like any other.
 */
static int replace_through(const char *link, unsigned int flags, struct spx_span data)
{
	int fd = open(link, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0666), err;
	struct target target;

	if (fd < 0)
		return -errno;
	close(fd);
	err = find_target(&target, link);
	if (err)
		return err;
	if (!target.exists || is_special(&target) || target.st.st_size)
		return -EEXIST;
	err = replace(&target, flags, data);
	if (err)
		unlink(target.path);
	return err;
}

/* A writer blocks signals, so this runs on another thread, or after the write. */
static void end_after_writers(int number)
{
	interrupted = true;
	while (writers)
		poll(NULL, 0, 1);
	signal(number, SIG_DFL);
	raise(number);
}

static void prepare_writers(void)
{
	static const int fatal[] = {
		SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU
	};
	struct sigaction old;
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(fatal); i++)
		if (!sigaction(fatal[i], NULL, &old) && old.sa_handler == SIG_DFL)
			signal(fatal[i], end_after_writers);
	creation_mask = umask(0);
	umask(creation_mask);
}

/* Until end_write(), a signal waits, so that it leaves no temporary file. */
static void begin_write(sigset_t *before)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	sigset_t all;

	pthread_once(&once, prepare_writers);
	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, before);
	writers++;
	if (interrupted) {
		writers--;
		for (;;)
			pause();
	}
}

static void end_write(const sigset_t *before)
{
	writers--;
	pthread_sigmask(SIG_SETMASK, before, NULL);
}

int spx_output_write(const char *path, unsigned int flags, struct spx_span data)
{
	int fd = named_descriptor(path), err;
	struct target target;
	sigset_t before;

	if (fd >= 0) {
		if (write_stream(fd, flags, data))
			return spx_complain(SPX_TROUBLE, "cannot write to %s: %m",
					    fd == STDOUT_FILENO ? "standard output" : path);
		return SPX_DONE;
	}

	err = find_target(&target, path);
	if (!err && is_special(&target))
		err = write_special(path, flags, data);
	if (err)
		return spx_complain(SPX_TROUBLE, "cannot write %s: %s", path, strerror(-err));
	if (is_special(&target))
		return SPX_DONE;

	begin_write(&before);
	if (target.dangles && may_replace(flags))
		err = replace_through(path, flags, data);
	else
		err = replace(&target, flags, data);
	end_write(&before);
	if (err)
		return spx_complain(SPX_TROUBLE, "cannot write %s: %s; nothing was changed", path,
				    strerror(-err));
	return SPX_DONE;
}
