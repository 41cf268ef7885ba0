#ifndef SCENE_PLAY_H
#define SCENE_PLAY_H

#include "scene/scene.h"

/* Returns SCENE_PLAY, which will begin by taking this action. */
enum scene_id play_resume_with(enum action action);

#endif
