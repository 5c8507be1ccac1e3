/* Sizes that both the saves and the screens' words depend on. */
#pragma once

#define NAME_LENGTH 7U
#define STAGE_COUNT 9U
