// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: alg-digest [-k KEY] NAME BYTES FILE...
 *
 * Prints each file's digest of so many bytes through AF_ALG, as "openssl dgst -r"
 * does. The file goes in uneven pieces, and after each one the socket is cloned,
 * which exports and imports the state.
 */
#include <err.h>
#include <fcntl.h>
#include <linux/if_alg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static int open_hash(const char *name, const char *key)
{
	struct sockaddr_alg address = { .salg_family = AF_ALG, .salg_type = "hash" };
	int fd = socket(AF_ALG, SOCK_SEQPACKET, 0);

	if (fd < 0)
		err(4, "AF_ALG");
	snprintf((char *)address.salg_name, sizeof(address.salg_name), "%s", name);
	if (bind(fd, (struct sockaddr *)&address, sizeof(address)))
		err(1, "%s", name);
	if (key && setsockopt(fd, SOL_ALG, ALG_SET_KEY, key, strlen(key)))
		err(1, "setting the key of %s", name);
	return fd;
}

static int clone_of(int fd)
{
	int clone = accept(fd, NULL, NULL);

	if (clone < 0)
		err(1, "accept");
	return clone;
}

static void print_digest(int hash, const char *path, ssize_t size)
{
	static const size_t pieces[] = { 61, 1000, 3, 20000 };
	int file = open(path, O_RDONLY), fd = clone_of(hash), old;
	static unsigned char buf[20000];
	unsigned int turn = 0;
	ssize_t len;

	if (file < 0)
		err(1, "%s", path);
	while ((len = read(file, buf, pieces[turn++ % 4])) > 0) {
		if (send(fd, buf, len, MSG_MORE) != len)
			err(1, "send");
		old = fd;
		fd = clone_of(old);
		close(old);
	}
	if (len < 0)
		err(1, "%s", path);
	if (read(fd, buf, sizeof(buf)) != size)
		errx(1, "%s: the digest is not %zd bytes", path, size);
	for (len = 0; len < size; len++)
		printf("%02x", buf[len]);
	printf(" *%s\n", path);
	close(fd);
	close(file);
}

int main(int argc, char **argv)
{
	const char *key = argc > 2 && !strcmp(argv[1], "-k") ? argv[2] : NULL;
	int first = key ? 3 : 1, hash, i;

	if (argc < first + 2)
		errx(2, "usage: alg-digest [-k KEY] NAME BYTES FILE...");
	hash = open_hash(argv[first], key);
	for (i = first + 2; i < argc; i++)
		print_digest(hash, argv[i], atoi(argv[first + 1]));
	return 0;
}
