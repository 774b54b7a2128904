// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <fcntl.h>
#include <linux/hex.h>
#include <linux/kernel.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "checklist.h"
#include "fields.h"
#include "file.h"
#include "hash.h"
#include "jobs.h"
#include "report.h"
#include "sphincsplus/keyfile/text.h"

#define MAX_LIST	(64 << 20)
#define MEMORY_PER_FILE	(16 << 20)

struct entry {
	const struct spx_prehash *hash;
	u8 digest[SPX_MAX_DIGEST_SIZE];
	char path[];
};

void spx_checklist_open(struct spx_bytes *list, struct spx_input *in, const char *path)
{
	int copy = memfd_create("spxctl-list", MFD_CLOEXEC);

	if (spx_file_read(path, MAX_LIST, list) || copy < 0 ||
	    spx_write_fully(copy, spx_bytes_span(list)) || lseek(copy, 0, SEEK_SET))
		spx_die("cannot read the list %s: %m", spx_file_name(path));
	spx_input_take(in, copy, spx_file_name(path));
}

/* Finds the parts of "HEX  NAME", "HEX *NAME" or, as --tag writes it, "SHA256 (NAME) = HEX". */
static bool split_line(struct spx_span line, struct spx_span *hex, struct spx_span *name)
{
	size_t digits = spx_span_eat(&line, "SHA256 (") ? 64 :
			spx_span_eat(&line, "SHA512 (") ? 128 : 0;
	const u8 *blank;

	if (digits) {
		if (line.len < strlen(") = ") + digits)
			return false;
		*name = (struct spx_span){ line.data, line.len - strlen(") = ") - digits };
		spx_span_skip(&line, name->len);
		*hex = line;
		return spx_span_eat(hex, ") = ");
	}
	blank = memchr(line.data, ' ', line.len);
	if (!blank)
		return false;
	*hex = (struct spx_span){ line.data, blank - line.data };
	spx_span_skip(&line, hex->len);
	*name = line;
	return spx_span_eat(name, "  ") || spx_span_eat(name, " *");
}

/* A line that starts with a backslash has \\, \n and \r in its name. */
static bool copy_name(char *path, struct spx_span name, bool escaped)
{
	while (name.len) {
		if (escaped && *name.data == '\\') {
			*path = spx_span_eat(&name, "\\\\") ? '\\' :
				spx_span_eat(&name, "\\n") ? '\n' :
				spx_span_eat(&name, "\\r") ? '\r' : '\0';
		} else {
			*path = *name.data;
			spx_span_skip(&name, 1);
		}
		if (!*path++)
			return false;
	}
	*path = '\0';
	return true;
}

static bool goes_up(const char *path)
{
	size_t len;

	for (; *path; path += len + !!path[len]) {
		len = strcspn(path, "/");
		if (len == 2 && !strncmp(path, "..", 2))
			return true;
	}
	return false;
}

/* Returns NULL, or what is wrong with the line. */
static const char *parse_line(struct spx_list *paths, struct spx_span line)
{
	static const char malformed[] = "is malformed: sha256sum and sha512sum write no such line";
	bool escaped = spx_span_eat(&line, "\\");
	struct spx_bytes memory = {};
	struct spx_span hex, name;
	struct entry *entry;

	if (!split_line(line, &hex, &name) || (hex.len != 64 && hex.len != 128) || !name.len)
		return malformed;
	entry = (void *)spx_bytes_room(&memory, sizeof(*entry) + name.len + 1);
	entry->hash = spx_prehash_find(hex.len == 64 ? "sha256" : "sha512");
	if (hex2bin(entry->digest, (const char *)hex.data, hex.len / 2) ||
	    !copy_name(entry->path, name, escaped))
		return malformed;
	if (*entry->path == '/')
		return "has an absolute path: make the list from inside the release's folder";
	if (goes_up(entry->path))
		return "has .. in its path: make the list from inside the release's folder";
	spx_list_add(paths, entry->path);
	return NULL;
}

void spx_checklist_parse(struct spx_list *paths, struct spx_span list, const char *name)
{
	unsigned int number;

	if (spx_utf16_order(list) >= 0)
		spx_die("%s is UTF-16: save the list as UTF-8, and sign that", name);
	spx_span_eat(&list, "\xef\xbb\xbf");
	for (number = 1; list.len; number++) {
		const u8 *end = memchr(list.data, '\n', list.len);
		struct spx_span line = { list.data, end ? end - list.data : list.len };
		const char *fault;

		spx_span_skip(&list, line.len + !!end);
		if (line.len && line.data[line.len - 1] == '\r')
			line.len--;
		fault = line.len ? parse_line(paths, line) : NULL;
		if (fault)
			spx_die("%s: line %u %s", name, number, fault);
	}
	if (!paths->count)
		spx_die("%s is an empty list, which vouches for nothing", name);
}

/* Opens one part of a path, if it is of that type. Anything else gives -ELOOP. */
static int open_part(int folder, const char *name, mode_t type)
{
	int flags = O_NOFOLLOW | O_CLOEXEC | (type == S_IFDIR ? O_PATH : O_NONBLOCK | O_NOCTTY), fd;
	struct stat st;

	/* A device must not even be opened, and the file may be swapped after this look. */
	if (fstatat(folder, name, &st, AT_SYMLINK_NOFOLLOW))
		return -errno;
	if ((st.st_mode & S_IFMT) != type)
		return -ELOOP;
	fd = openat(folder, name, flags);
	if (fd < 0)
		return -errno;
	if (!fstat(fd, &st) && (st.st_mode & S_IFMT) == type)
		return fd;
	close(fd);
	return -ELOOP;
}

/* No link is followed, even to a folder, since it could lead out of the release. */
static int open_listed(const char *path)
{
	int fd = open_part(AT_FDCWD, ".", S_IFDIR), folder;
	struct spx_bytes copy = {};
	char *rest, *part;

	spx_bytes_add_text(&copy, path);
	for (rest = spx_bytes_text(&copy); fd >= 0 && (part = strsep(&rest, "/")); close(folder)) {
		folder = fd;
		fd = open_part(folder, *part ? part : ".", rest ? S_IFDIR : S_IFREG);
	}
	spx_bytes_free(&copy);
	return fd;
}

static int check_file(const char *path, const void *unused, struct spx_result *result)
{
	const struct entry *entry = container_of(path, struct entry, path);
	u8 digest[SPX_MAX_DIGEST_SIZE];
	int fd = open_listed(path);
	struct spx_input in;

	if (fd == -ENOENT)
		return spx_complain(SPX_BAD_SIGNATURE, "%s: missing", path);
	if (fd == -ELOOP)
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: not a regular file, or reached through a link", path);
	if (fd < 0)
		return spx_complain(SPX_TROUBLE, "cannot read %s: %s", path, strerror(-fd));
	spx_input_take(&in, fd, path);
	spx_hash_reader(entry->hash, &in.reader, false, digest);
	spx_input_close(&in);
	if (memcmp(digest, entry->digest, entry->hash->digest_size))
		return spx_complain(SPX_BAD_SIGNATURE, "%s: changed since the list was made", path);
	return SPX_DONE;
}

static const char *as_listed(const char *path)
{
	return path;
}

void spx_checklist_check(const struct spx_args *args, struct spx_span list, const char *name,
			 struct spx_result *result)
{
	static const struct spx_job_ops ops = {
		.doing = "checking",
		.per_cpu = 1,
		.memory = MEMORY_PER_FILE,
		.run = check_file,
		.report_as = as_listed,
	};
	struct spx_list paths = {};
	int status;

	spx_checklist_parse(&paths, list, name);
	spx_group("files", '[', NULL);
	status = spx_jobs_run(&ops, args, NULL, &paths);
	spx_group_end();
	if (status)
		spx_complain(status, "%s: the list is genuine, but not all its files match", name);
	spx_result_end(result, status);
}
