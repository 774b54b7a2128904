// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#define ZLIB_CONST

#include <dlfcn.h>
#include <errno.h>
#include <linux/kernel.h>
#include <lzma.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "compression.h"
#include "report.h"

#define STEP		65536
#define GZIP_WINDOW	(16 + MAX_WBITS)

/* The decoder's window may have 64 MiB, as with xz -9. */
#define MAX_WINDOW_LOG	26
#define XZ_MEMORY_LIMIT	((1 << MAX_WINDOW_LOG) + (1 << 20))

#define LIBLZMA		"liblzma.so.5"
#define LIBZSTD		"libzstd.so.1"
#define LIBZ		"libz.so.1"

struct spx_codec {
	const char *magic, *library;
	int (*decompress)(struct spx_span in, size_t limit, struct spx_bytes *out);
	bool (*compress)(struct spx_span in, struct spx_bytes *out);
};

/* As in kmod, a library is needed only when a file in its format turns up. */
static void *find(const char *library, const char *symbol)
{
	void *handle = dlopen(library, RTLD_NOW), *function = NULL;

	if (handle)
		function = dlsym(handle, symbol);
	if (!function)
		spx_die("%s has no %s: upgrade it, or decompress the file", library, symbol);
	return function;
}

#define XZ(function)	((typeof(function) *)find(LIBLZMA, #function))
#define ZSTD(function)	((typeof(function) *)find(LIBZSTD, #function))
#define ZLIB(function)	((typeof(function) *)find(LIBZ, #function))

static int xz_decompress(struct spx_span in, size_t limit, struct spx_bytes *out)
{
	lzma_stream stream = { .next_in = in.data, .avail_in = in.len };
	lzma_ret ret = XZ(lzma_stream_decoder)(&stream, XZ_MEMORY_LIMIT, LZMA_CONCATENATED);

	while (ret == LZMA_OK && out->len <= limit) {
		stream.next_out = spx_bytes_try_room(out, STEP);
		stream.avail_out = STEP;
		ret = stream.next_out ? XZ(lzma_code)(&stream, LZMA_FINISH) : LZMA_MEM_ERROR;
		out->len += STEP - stream.avail_out;
	}
	XZ(lzma_end)(&stream);
	if (ret == LZMA_BUF_ERROR)
		return -ENODATA;
	if (ret == LZMA_MEM_ERROR)
		return -ENOMEM;
	if (ret == LZMA_MEMLIMIT_ERROR || ret == LZMA_OPTIONS_ERROR)
		return -EOPNOTSUPP;
	return ret == LZMA_STREAM_END ? 0 : -EBADMSG;
}

/* The kernel's own decoder takes no check but CRC32, and allocates the whole dictionary. */
static bool xz_compress(struct spx_span in, struct spx_bytes *out)
{
	lzma_options_lzma options;
	lzma_filter filters[] = { { LZMA_FILTER_LZMA2, &options }, { LZMA_VLI_UNKNOWN } };

	if (XZ(lzma_lzma_preset)(&options, LZMA_PRESET_DEFAULT))
		return false;
	options.dict_size = 1 << 20;
	return spx_bytes_try_room(out, XZ(lzma_stream_buffer_bound)(in.len)) &&
	       XZ(lzma_stream_buffer_encode)(filters, LZMA_CHECK_CRC32, NULL, in.data, in.len,
					     out->data, &out->len, out->size) == LZMA_OK;
}

static int zstd_errno(size_t result)
{
	switch (ZSTD(ZSTD_getErrorCode)(result)) {
	case ZSTD_error_memory_allocation:
		return -ENOMEM;
	case ZSTD_error_frameParameter_windowTooLarge:
	case ZSTD_error_dictionary_wrong:
		return -EOPNOTSUPP;
	default:
		return -EBADMSG;
	}
}

static int zstd_decompress(struct spx_span in, size_t limit, struct spx_bytes *out)
{
	ZSTD_DStream *stream = ZSTD(ZSTD_createDStream)();
	ZSTD_inBuffer from = { in.data, in.len };
	int err = stream ? -EAGAIN : -ENOMEM;

	if (stream)
		ZSTD(ZSTD_DCtx_setParameter)(stream, ZSTD_d_windowLogMax, MAX_WINDOW_LOG);
	while (err == -EAGAIN && out->len <= limit) {
		ZSTD_outBuffer to = { spx_bytes_try_room(out, STEP), STEP };
		size_t wanted;

		if (!to.dst) {
			err = -ENOMEM;
			break;
		}
		wanted = ZSTD(ZSTD_decompressStream)(stream, &to, &from);
		out->len += to.pos;
		if (ZSTD(ZSTD_isError)(wanted))
			err = zstd_errno(wanted);
		else if (from.pos == from.size && (!wanted || to.pos < STEP))
			err = wanted ? -ENODATA : 0;
	}
	ZSTD(ZSTD_freeDStream)(stream);
	return err;
}

static bool zstd_compress(struct spx_span in, struct spx_bytes *out)
{
	size_t size = ZSTD(ZSTD_compressBound)(in.len), len;
	u8 *room = spx_bytes_try_room(out, size);

	if (!room)
		return false;
	len = ZSTD(ZSTD_compress)(room, size, in.data, in.len, ZSTD_CLEVEL_DEFAULT);
	if (ZSTD(ZSTD_isError)(len))
		return false;
	out->len += len;
	return true;
}

static int gzip_decompress(struct spx_span in, size_t limit, struct spx_bytes *out)
{
	z_stream stream = { .next_in = in.data, .avail_in = in.len };
	int ret = ZLIB(inflateInit2_)(&stream, GZIP_WINDOW, ZLIB_VERSION, sizeof(stream));

	while (ret == Z_OK && out->len <= limit) {
		stream.next_out = spx_bytes_try_room(out, STEP);
		stream.avail_out = STEP;
		ret = stream.next_out ? ZLIB(inflate)(&stream, Z_NO_FLUSH) : Z_MEM_ERROR;
		out->len += STEP - stream.avail_out;
		/* A file may have several members. */
		if (ret == Z_STREAM_END && stream.avail_in)
			ret = ZLIB(inflateReset)(&stream);
	}
	ZLIB(inflateEnd)(&stream);
	if (ret == Z_BUF_ERROR)
		return -ENODATA;
	if (ret == Z_MEM_ERROR)
		return -ENOMEM;
	return ret == Z_STREAM_END ? 0 : -EBADMSG;
}

static bool gzip_compress(struct spx_span in, struct spx_bytes *out)
{
	z_stream stream = { .next_in = in.data, .avail_in = in.len };
	int ret;

	if (ZLIB(deflateInit2_)(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW,
				MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY, ZLIB_VERSION, sizeof(stream)))
		return false;
	stream.avail_out = ZLIB(deflateBound)(&stream, in.len);
	stream.next_out = spx_bytes_try_room(out, stream.avail_out);
	ret = stream.next_out ? ZLIB(deflate)(&stream, Z_FINISH) : Z_MEM_ERROR;
	out->len += stream.total_out;
	ZLIB(deflateEnd)(&stream);
	return ret == Z_STREAM_END;
}

static const struct spx_codec codecs[] = {
	{ "\3757zXZ", LIBLZMA, xz_decompress, xz_compress },
	{ "\x28\xb5\x2f\xfd", LIBZSTD, zstd_decompress, zstd_compress },
	/* pzstd starts with a frame that is to be skipped. */
	{ "\x50\x2a\x4d\x18", LIBZSTD, zstd_decompress, zstd_compress },
	{ "\x1f\x8b", LIBZ, gzip_decompress, gzip_compress },
};

const struct spx_codec *spx_codec_of(struct spx_span data)
{
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(codecs); i++)
		if (spx_span_eat(&data, codecs[i].magic))
			return &codecs[i];
	return NULL;
}

int spx_decompress(const struct spx_codec *codec, struct spx_span in, size_t limit,
		   struct spx_bytes *out)
{
	int err = dlopen(codec->library, RTLD_NOW) ? codec->decompress(in, limit, out) : -ELIBACC;

	return out->len > limit ? -EFBIG : err;
}

int spx_compress(const struct spx_codec *codec, struct spx_span in, struct spx_bytes *out)
{
	return codec->compress(in, out) ? 0 : -ENOMEM;
}
