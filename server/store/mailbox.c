#include "store/mailbox.h"

void mailbox_init(struct mailbox *mailbox)
{
    *mailbox = (struct mailbox){0};
    pthread_mutex_init(&mailbox->lock, NULL);
    pthread_cond_init(&mailbox->changed, NULL);
}

void mailbox_destroy(struct mailbox *mailbox)
{
    pthread_cond_destroy(&mailbox->changed);
    pthread_mutex_destroy(&mailbox->lock);
}

void mailbox_lock(struct mailbox *mailbox)
{
    pthread_mutex_lock(&mailbox->lock);
}

void mailbox_unlock(struct mailbox *mailbox)
{
    pthread_mutex_unlock(&mailbox->lock);
}

void mailbox_unlock_and_rouse(struct mailbox *mailbox)
{
    mailbox->roused = true;
    mailbox_unlock(mailbox);
    pthread_cond_signal(&mailbox->changed);
}

bool mailbox_await(struct mailbox *mailbox, bool idle)
{
    mailbox_lock(mailbox);
    while (idle && !mailbox->roused)
        pthread_cond_wait(&mailbox->changed, &mailbox->lock);
    mailbox->roused = false;
    bool open = !mailbox->closed;
    mailbox_unlock(mailbox);
    return open;
}

void mailbox_close(struct mailbox *mailbox)
{
    mailbox_lock(mailbox);
    mailbox->closed = true;
    mailbox_unlock_and_rouse(mailbox);
}
