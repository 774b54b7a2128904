# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The programs of the parts stress and kill-latency, for arm64.

ifeq ($(ARCH),arm64)
stress-objects = $(call objects,$(1:%=tests/stress/%.o)) $(library)

programs += stress stress-kill
$(O)/stress: $(call stress-objects,main users system calls guard)
	$(link) -static

$(O)/stress-kill: $(call stress-objects,kill calls guard)
	$(link) -static
endif
