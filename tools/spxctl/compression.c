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
#define XZ_MEMORY_LIMIT	(256 << 20)

struct spx_codec {
	const char *magic;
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
		spx_die("a compressed file needs %s: install it, or decompress the file", library);
	return function;
}

#define XZ(function)	((typeof(function) *)find("liblzma.so.5", #function))
#define ZSTD(function)	((typeof(function) *)find("libzstd.so.1", #function))
#define ZLIB(function)	((typeof(function) *)find("libz.so.1", #function))

static int xz_decompress(struct spx_span in, size_t limit, struct spx_bytes *out)
{
	lzma_stream stream = { .next_in = in.data, .avail_in = in.len };
	lzma_ret ret = XZ(lzma_stream_decoder)(&stream, XZ_MEMORY_LIMIT, LZMA_CONCATENATED);

	while (ret == LZMA_OK && out->len <= limit) {
		stream.next_out = spx_bytes_room(out, STEP);
		stream.avail_out = STEP;
		ret = XZ(lzma_code)(&stream, LZMA_FINISH);
		out->len += STEP - stream.avail_out;
	}
	XZ(lzma_end)(&stream);
	if (ret == LZMA_BUF_ERROR)
		return -ENODATA;
	if (ret == LZMA_MEM_ERROR || ret == LZMA_MEMLIMIT_ERROR)
		return -ENOMEM;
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
	spx_bytes_room(out, XZ(lzma_stream_buffer_bound)(in.len));
	return XZ(lzma_stream_buffer_encode)(filters, LZMA_CHECK_CRC32, NULL, in.data, in.len,
					     out->data, &out->len, out->size) == LZMA_OK;
}

static int zstd_errno(size_t result)
{
	switch (ZSTD(ZSTD_getErrorCode)(result)) {
	case ZSTD_error_memory_allocation:
	case ZSTD_error_frameParameter_windowTooLarge:
		return -ENOMEM;
	default:
		return -EBADMSG;
	}
}

static int zstd_decompress(struct spx_span in, size_t limit, struct spx_bytes *out)
{
	ZSTD_DStream *stream = ZSTD(ZSTD_createDStream)();
	ZSTD_inBuffer from = { in.data, in.len };
	int err = stream ? -EAGAIN : -ENOMEM;

	while (err == -EAGAIN && out->len <= limit) {
		ZSTD_outBuffer to = { spx_bytes_room(out, STEP), STEP };
		size_t wanted = ZSTD(ZSTD_decompressStream)(stream, &to, &from);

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
	size_t size = ZSTD(ZSTD_compressBound)(in.len);
	size_t len = ZSTD(ZSTD_compress)(spx_bytes_room(out, size), size, in.data, in.len,
					 ZSTD_CLEVEL_DEFAULT);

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
		stream.next_out = spx_bytes_room(out, STEP);
		stream.avail_out = STEP;
		ret = ZLIB(inflate)(&stream, Z_NO_FLUSH);
		out->len += STEP - stream.avail_out;
	}
	ZLIB(inflateEnd)(&stream);
	if (ret == Z_BUF_ERROR)
		return -ENODATA;
	if (ret == Z_MEM_ERROR)
		return -ENOMEM;
	return ret == Z_STREAM_END && !stream.avail_in ? 0 : -EBADMSG;
}

static bool gzip_compress(struct spx_span in, struct spx_bytes *out)
{
	z_stream stream = { .next_in = in.data, .avail_in = in.len };
	int ret;

	if (ZLIB(deflateInit2_)(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW,
				MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY, ZLIB_VERSION, sizeof(stream)))
		return false;
	stream.avail_out = ZLIB(deflateBound)(&stream, in.len);
	stream.next_out = spx_bytes_room(out, stream.avail_out);
	ret = ZLIB(deflate)(&stream, Z_FINISH);
	out->len += stream.total_out;
	ZLIB(deflateEnd)(&stream);
	return ret == Z_STREAM_END;
}

static const struct spx_codec codecs[] = {
	{ "\3757zXZ", xz_decompress, xz_compress },
	{ "\x28\xb5\x2f\xfd", zstd_decompress, zstd_compress },
	{ "\x1f\x8b", gzip_decompress, gzip_compress },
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
	int err = codec->decompress(in, limit, out);

	return out->len > limit ? -EFBIG : err;
}

void spx_compress(const struct spx_codec *codec, struct spx_span in, struct spx_bytes *out)
{
	if (!codec->compress(in, out))
		spx_die("out of memory while compressing");
}
