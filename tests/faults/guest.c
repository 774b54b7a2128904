// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <fcntl.h>
#include <limits.h>
#include <linux/if_alg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "guest.h"

long spx_result(long ret)
{
	return ret < 0 ? -errno : ret;
}

long spx_write_file(const char *path, const char *text)
{
	long fd = spx_result(open(path, O_WRONLY)), ret;

	if (fd < 0)
		return fd;
	ret = spx_result(write(fd, text, strlen(text)));
	close(fd);
	return ret;
}

void spx_set(const char *folder, const char *name, const char *text)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", folder, name);
	spx_require(spx_write_file(path, text), path);
}

long spx_get(const char *folder, const char *name)
{
	char path[PATH_MAX], text[32] = "";
	int fd;

	snprintf(path, sizeof(path), "%s/%s", folder, name);
	fd = spx_require(spx_result(open(path, O_RDONLY)), path);
	spx_require(spx_result(read(fd, text, sizeof(text) - 1)), path);
	close(fd);
	return atol(text);
}

long spx_load(const char *name, const char *parameters)
{
	char path[PATH_MAX];
	long fd, ret;

	snprintf(path, sizeof(path), "%s.ko", name);
	fd = spx_require(spx_result(open(path, O_RDONLY)), path);
	ret = spx_result(syscall(SYS_finit_module, fd, parameters, 0));
	close(fd);
	return ret;
}

void spx_drop_keys(void)
{
	spx_require(spx_keyctl(KEYCTL_CLEAR, KEY_SPEC_SESSION_KEYRING, 0, 0, 0), "dropping keys");
}

bool spx_falls_idle(const char *name, int seconds)
{
	char folder[PATH_MAX];
	int tries = 100 * seconds;

	snprintf(folder, sizeof(folder), "/sys/module/%s", name);
	while (spx_get(folder, "refcnt") && --tries)
		usleep(10000);
	return tries;
}

void spx_unload(const char *name)
{
	spx_drop_keys();
	spx_falls_idle(name, SPX_PATIENCE);
	spx_require(spx_result(syscall(SYS_delete_module, name, O_NONBLOCK)), "unloading");
}

static long hash_with(int tfm, const struct blob *data, struct blob *digest)
{
	long request = spx_result(accept(tfm, NULL, NULL)), ret;

	if (request < 0)
		return request;
	ret = spx_result(send(request, data->data, data->len, MSG_MORE));
	if (ret >= 0 && ret != (long)data->len)
		ret = -EIO;
	if (ret >= 0)
		ret = spx_result(read(request, digest->data, sizeof(digest->data)));
	digest->len = ret < 0 ? 0 : ret;
	close(request);
	return ret;
}

long spx_hash(const char *driver, const struct blob *data, struct blob *digest)
{
	struct sockaddr_alg address = { .salg_family = AF_ALG, .salg_type = "hash" };
	long tfm = spx_result(socket(AF_ALG, SOCK_SEQPACKET, 0)), ret;

	if (tfm < 0)
		return tfm;
	snprintf((char *)address.salg_name, sizeof(address.salg_name), "%s", driver);
	ret = spx_result(bind(tfm, (struct sockaddr *)&address, sizeof(address))) ?:
	      hash_with(tfm, data, digest);
	close(tfm);
	return ret;
}
