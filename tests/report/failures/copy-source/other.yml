- hosts: localhost
  tasks:
    - ansible.builtin.import_tasks: absent.yml
