# Everything that he can be asked to do now, plug-ins included. Latched.

Skill[] skills
