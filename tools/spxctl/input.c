// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <fcntl.h>
#include <linux/kernel.h>
#include <linux/string.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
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

static void begin_pass(struct spx_input *in)
{
	if (in->passes++ && (!in->mac || lseek(in->fd, in->start, SEEK_SET) != in->start))
		spx_die("cannot read %s twice: copy it to a file, or use --cms", in->name);
	in->ended = false;
	if (in->mac)
		spx_need_crypto(EVP_MAC_init(in->mac, in->mac_key, sizeof(in->mac_key), NULL));
}

static int end_pass(struct spx_input *in)
{
	u8 tag[sizeof(in->first_tag)];
	size_t len;

	spx_need_crypto(EVP_MAC_final(in->mac, tag, &len, sizeof(tag)));
	if (in->passes == 1)
		memcpy(in->first_tag, tag, sizeof(tag));
	return CRYPTO_memcmp(in->first_tag, tag, sizeof(tag)) ? -ESTALE : 0;
}

static ssize_t input_read(struct spx_reader *reader, u64 offset, const u8 **data)
{
	struct spx_input *in = container_of(reader, struct spx_input, reader);
	size_t len;

	if (!offset)
		begin_pass(in);
	len = next_chunk(in);
	*data = in->chunk.data;
	if (!in->mac)
		return len;
	if (!len)
		return end_pass(in);
	spx_need_crypto(EVP_MAC_update(in->mac, *data, len));
	return len;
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

void spx_input_open(struct spx_input *in, const char *path)
{
	*in = (struct spx_input){ .reader.read = input_read, .name = spx_file_name(path) };
	in->fd = spx_file_open(path);
	if (in->fd < 0)
		spx_die("cannot read %s: %m", in->name);
	spx_bytes_room(&in->chunk, CHUNK_SIZE);
	measure(in);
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

/*
 * R from one message and the digest of another would let the file's writer
 * choose which FORS keys are opened. Times and sizes can be forged, so passes
 * are compared by content: Poly1305 under a key and tags that never leave us.
 */
void spx_input_allow_passes(struct spx_input *in)
{
	EVP_MAC *poly1305 = EVP_MAC_fetch(NULL, "POLY1305", NULL);

	spx_input_make_seekable(in);
	in->mac = poly1305 ? EVP_MAC_CTX_new(poly1305) : NULL;
	spx_need_crypto(in->mac && RAND_priv_bytes(in->mac_key, sizeof(in->mac_key)) > 0);
	EVP_MAC_free(poly1305);
}

void spx_input_close(struct spx_input *in)
{
	close(in->fd);
	EVP_MAC_CTX_free(in->mac);
	spx_bytes_free(&in->chunk);
	memzero_explicit(in, sizeof(*in));
}
