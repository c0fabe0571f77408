"""What passes between an agent and a model: messages, media, events and errors."""
