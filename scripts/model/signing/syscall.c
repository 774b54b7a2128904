// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-syscall SET
 *
 * Prints the instructions, the kernel's included, of one KEYCTL_PKEY_SIGN of
 * the workload. Needs root, the module, and a PMU that counts instructions.
 */
#include <err.h>
#include <linux/keyctl.h>
#include <linux/perf_event.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core.h"

static int add_key(const struct spx_key *key)
{
	char payload[64 + 2 * SPX_MAX_PRIVATE_KEY_SIZE];
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];
	int raw_len = spx_key_export_private(key, raw);
	int len = sprintf(payload, "private %s ", key->params->name);
	int serial;

	for (int i = 0; i < raw_len; i++)
		len += sprintf(payload + len, "%02x", raw[i]);
	serial = syscall(SYS_add_key, "asymmetric", "bench", payload, len,
			 KEY_SPEC_PROCESS_KEYRING);
	if (serial < 0)
		err(1, "add_key");
	return serial;
}

static u64 read_counter(int counter)
{
	u64 count;

	if (read(counter, &count, sizeof(count)) != sizeof(count))
		err(1, "reading the instruction counter");
	return count;
}

int main(int argc, char **argv)
{
	struct spx_setup setup = { .backends = spx_board_backends(), .threads = 1 };
	struct keyctl_pkey_params params = { .in_len = SPX_MESSAGE_SIZE };
	struct perf_event_attr event = {
		.type = PERF_TYPE_HARDWARE,
		.size = sizeof(event),
		.config = PERF_COUNT_HW_INSTRUCTIONS,
	};
	static u8 sig[SPX_SIGNATURE_ROOM];
	u8 message[SPX_MESSAGE_SIZE];
	struct spx_key *key;
	u64 before, after;
	int counter;
	long len;

	if (argc != 2)
		errx(2, "usage: %s SET", argv[0]);
	key = spx_model_key(spx_model_params(argv[1]), &setup);
	spx_workload_message(message, 0);
	params.key_id = add_key(key);
	params.out_len = spx_signature_size(key);
	counter = syscall(SYS_perf_event_open, &event, 0, -1, -1, 0);
	if (counter < 0)
		err(1, "perf_event_open (QEMU counts instructions only with -icount)");

	before = read_counter(counter);
	len = syscall(SYS_keyctl, KEYCTL_PKEY_SIGN, &params, "", message, sig);
	if (len != params.out_len)
		err(1, "KEYCTL_PKEY_SIGN");
	after = read_counter(counter);

	spx_model_verify(key, message, sizeof(message), sig);
	printf("%llu\n", (unsigned long long)(after - before));
	spx_key_free(key);
	return 0;
}
