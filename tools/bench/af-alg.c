// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <linux/if_alg.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "af-alg.h"

int spx_af_alg_open(const char *driver)
{
	struct sockaddr_alg address = { .salg_family = AF_ALG, .salg_type = "hash" };
	int algorithm = socket(AF_ALG, SOCK_SEQPACKET | SOCK_CLOEXEC, 0), fd = -1;

	if (algorithm < 0)
		return -errno;
	snprintf((char *)address.salg_name, sizeof(address.salg_name), "%s", driver);
	if (!bind(algorithm, (struct sockaddr *)&address, sizeof(address)))
		fd = accept4(algorithm, NULL, NULL, SOCK_CLOEXEC);
	if (fd < 0)
		fd = -errno;
	close(algorithm);
	return fd;
}

int spx_af_alg_try(const char *driver)
{
	int fd = spx_af_alg_open(driver);

	if (fd < 0)
		return fd;
	close(fd);
	return 0;
}

int spx_af_alg_digest(int fd, const u8 *data, size_t len, u8 *digest, size_t digest_size)
{
	errno = EIO;
	if (write(fd, data, len) != len || read(fd, digest, digest_size) != digest_size)
		return -errno;
	return 0;
}
