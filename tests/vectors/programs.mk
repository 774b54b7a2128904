# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

programs += test-driver
$(O)/test-driver: $(call objects,tests/vectors/driver.o) $(library)
	$(link) $(static)
