#include "ui/session/session.h"

#include "ui/session/base/state.h"

const struct model *session_model(const struct ui_session *session)
{
    return &session->model;
}

bool session_is_busy(const struct ui_session *session)
{
    return session->pending.count > 0;
}
