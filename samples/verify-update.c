// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* usage: verify-update KEY FILE SIGNATURE, where KEY is a public key or a certificate */
#include <err.h>
#include <fcntl.h>
#include <sphincsplus.h>
#include <unistd.h>

static ptrdiff_t read_file(void *fd, uint64_t offset, const void **data)
{
	static char chunk[65536];
	ssize_t len = pread(*(int *)fd, chunk, sizeof(chunk), offset);

	*data = chunk;
	return len < 0 ? -errno : len;
}

int main(int argc, char **argv)
{
	static uint8_t pem[1 << 17], sig[SPX_MAX_SIGNATURE_SIZE + 1];
	ssize_t pem_len = argc == 4 ? read(open(argv[1], O_RDONLY), pem, sizeof(pem)) : -1;
	ssize_t sig_len = argc == 4 ? read(open(argv[3], O_RDONLY), sig, sizeof(sig)) : -1;
	int fd = argc == 4 ? open(argv[2], O_RDONLY) : -1, error;
	struct spx_key *key;

	if (pem_len < 0 || sig_len < 0 || fd < 0)
		errx(2, "give three files that can be read: KEY FILE SIGNATURE");
	error = spx_key_decode(&key, pem, pem_len, NULL, NULL);
	error = error ? error : spx_verify_stream(key, NULL, read_file, &fd, sig, sig_len);
	errx(error ? 1 : 0, "%s: %s", argv[2], error ? spx_strerror(error) : "good signature");
}
