// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <openssl/err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "progress.h"
#include "report.h"
#include "sphincsplus/keyfile/text.h"

_Thread_local spx_wait_fn spx_wait_turn;
static _Thread_local char last_complaint[1001];

const char *spx_last_complaint(void)
{
	return last_complaint;
}

void spx_before_output(bool exiting)
{
	if (spx_wait_turn)
		spx_wait_turn(exiting);
}

/*
 * Names of files, keys and signers are other people's text. The locale alone will
 * not do: it calls the characters that reorder a line printable.
 */
static void put_line(FILE *to, const char *prefix, const char *format, va_list args)
{
	char line[8192];
	const char *at;
	size_t len;

	vsnprintf(line, sizeof(line), format, args);
	if (to == stderr)
		snprintf(last_complaint, sizeof(last_complaint), "%.1000s", line);
	spx_before_output(false);
	spx_progress_end();
	fputs(prefix, to);
	for (at = line; *at; at += len) {
		mbstate_t state = {};
		wchar_t c;

		len = mbrtowc(&c, at, strlen(at), &state);
		if (len < (size_t)-2 && iswprint(c) && spx_is_printable(c)) {
			fwrite(at, 1, len, to);
		} else {
			fprintf(to, "\\x%02x", (unsigned char)*at);
			len = 1;
		}
	}
	fputc('\n', to);
	fflush(to);
}

void spx_say(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	put_line(stdout, "", format, args);
	va_end(args);
}

int spx_complain(int status, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	put_line(stderr, "spxctl: ", format, args);
	va_end(args);
	return status;
}

void spx_die(const char *format, ...)
{
	va_list args;

	spx_before_output(true);
	va_start(args, format);
	put_line(stderr, "spxctl: ", format, args);
	va_end(args);
	exit(SPX_TROUBLE);
}

void spx_need_crypto(int ok)
{
	if (!ok)
		spx_die("libcrypto failed (%s): check that openssl.cnf loads the default provider",
			ERR_reason_error_string(ERR_get_error()) ?: "no reason given");
}
