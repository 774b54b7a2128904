// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "fields.h"
#include "report.h"
#include "result.h"

void spx_result_end(struct spx_result *result, int status)
{
	result->status = status;
	if (status)
		spx_bytes_add_text(&result->error, spx_last_complaint());
}

static void add_fields(const char *name, struct spx_result *result)
{
	spx_field("file", "%s", name);
	spx_field_flag("valid", !result->status);
	spx_field_number("status", result->status);
	if (result->status) {
		spx_field_text("error", &result->error);
	} else if (result->signer.len) {
		spx_field_text("signer", &result->signer);
		spx_field_text("fingerprint", &result->fingerprint);
	}
}

static void say_good(const struct spx_args *args, const char *name, struct spx_result *result)
{
	/* With one key the signer is plain, and scripts compare this line. */
	if (!result->signer.len)
		spx_say("%s: OK", name);
	else if (args->keys.count == 1 && !args->cas.count)
		spx_say("%s: good signature", name);
	else
		spx_say("%s: good signature from %s", name, spx_bytes_text(&result->signer));
}

void spx_result_report(const struct spx_args *args, const char *name, struct spx_result *result)
{
	if (spx_as_json)
		add_fields(name, result);
	else if (!result->status && !args->quiet)
		say_good(args, name, result);
	spx_bytes_free(&result->signer);
	spx_bytes_free(&result->fingerprint);
	spx_bytes_free(&result->error);
}
